package dev.phalanx.tiles;

import java.util.Map;
import java.util.TreeMap;

/** One map that uses most of the format, as XML and as JSON, with the files that each names. */
final class SampleMaps {
    static final Map<String, String> FILES = new TreeMap<>(Map.of(
            "maps/all.tmx", """
            <?xml version="1.0" encoding="UTF-8"?>
            <map version="1.10" class="cave" orientation="orthogonal" renderorder="right-down" width="3" height="2"
                 tilewidth="8" tileheight="8" infinite="0" parallaxoriginx="4" backgroundcolor="#80102030">
             <editorsettings><export target="all.tmj"/></editorsettings>
             <properties>
              <property name="title" value="Höhle &amp; co"/>
              <property name="story">two
            lines</property>
              <property name="depth" type="int" value="-3"/>
              <property name="gravity" type="float" value="9.5"/>
              <property name="dark" type="bool" value="true"/>
              <property name="fog" type="color" value="#40aabbcc"/>
              <property name="unset" type="color" value=""/>
              <property name="music" type="file" value="../sound/cave.ogg"/>
              <property name="exit" type="object" value="2"/>
              <property name="boss" type="class" propertytype="Boss">
               <properties>
                <property name="life" type="int" value="70"/>
                <property name="aura" type="class"><properties>
                 <property name="glow" type="color" value="#ff010203"/>
                </properties></property>
               </properties>
              </property>
              <property name="loot" type="list"><item type="int" value="1"/><item value="gem"/>
               <item type="file" value="../sets/gem.png"/><item type="file" value=""/>
               <item type="list"><item type="file" value="b.tmx"/></item></property>
             </properties>
             <tileset firstgid="1" name="main" tilewidth="8" tileheight="8" spacing="2" margin="1">
              <image source="../tiles.png" width="29" height="19"/>
              <tile id="1" type="wall">
               <properties><property name="hard" type="bool" value="true"/></properties>
               <objectgroup><object id="1" x="1" y="2" width="6" height="4"/></objectgroup>
              </tile>
              <tile id="2"><animation><frame tileid="3" duration="100"/><frame tileid="4" duration="250"/>
               </animation></tile>
             </tileset>
             <tileset firstgid="7" source="../sets/things.tsx"/>
             <layer id="1" name="Ground" width="3" height="2"><data encoding="csv">
            1,2,3,
            0,2147483650,7
            </data></layer>
             <group id="2" name="Far" offsetx="10" opacity="0.5" tintcolor="#ff8000" parallaxx="0.5">

               <imagelayer id="3" name="Sky" offsetx="1" offsety="2" opacity="0.5" parallaxx="0.5"
                          repeatx="1" visible="0">
               <image source="../tiles.png"/>
              </imagelayer>
              <layer id="5" name="Packed" width="3" height="2">
               <data encoding="base64" compression="zlib">eJxjZGBgYAJiZiBmAWJWIGYDYgAA+AAW</data>
              </layer>
             </group>
             <objectgroup id="4" name="Things" offsety="100">
              <object id="1" name="door" type="gate" x="8" y="16" width="10" height="20" rotation="90"/>
              <object id="2" x="1" y="2"><point/></object>
              <object id="3" x="5" y="5"><polygon points="0,0 4,0.5 -2,3"/></object>
              <object id="4" gid="2" x="16" y="8"/>
              <object id="5" template="../sets/coin.tx" x="40" y="20" height="8">
               <properties><property name="worth" type="int" value="9"/></properties>
              </object>
              <object id="6" x="0" y="0" width="6" height="4" visible="0"><ellipse/></object>
              <object id="7" x="0" y="0" width="60" height="10"><text wrap="1">Keep out</text></object>
             </objectgroup>
            </map>
            """,
            "sets/things.tsx", """
            <tileset name="things" tilewidth="16" tileheight="16" objectalignment="center">
             <tileoffset x="2" y="0"/>
             <tile id="0"><image source="../tiles.png" width="32" height="16"/></tile>
             <tile id="3" class="money" x="8" y="4" width="4" height="4">
              <properties><property name="shiny" type="bool" value="true"/></properties>
              <image source="../tiles.png" width="32" height="16"/>
             </tile>
            </tileset>
            """,
            "sets/coin.tx", """
            <template>
             <tileset firstgid="1" source="things.tsx"/>
             <object name="coin" gid="1073741828" width="8" height="4">
              <properties>
               <property name="worth" type="int" value="1"/>
               <property name="sound" type="file" value="ding.wav"/>
              </properties>
             </object>
            </template>
            """,
            "maps/all.tmj", """
            {"backgroundcolor": "#80102030", "class": "cave", "height": 2, "infinite": false,
             "layers": [
              {"data": [1, 2, 3, 0, 2147483650, 7], "height": 2, "id": 1, "name": "Ground",
               "type": "tilelayer", "width": 3},
              {"id": 2, "name": "Far", "offsetx": 10, "opacity": 0.5, "tintcolor": "#ff8000", "parallaxx": 0.5,
               "type": "group", "layers": [
                {"id": 3, "name": "Sky", "offsetx": 1, "offsety": 2, "opacity": 0.5, "parallaxx": 0.5, "repeatx": true,
                 "visible": false, "image": "..\\/tiles.png", "type": "imagelayer", "x": 0, "y": 0},
                {"id": 5, "name": "Packed", "type": "tilelayer", "width": 3, "height": 2, "encoding": "base64",
                 "compression": "zlib", "data": "eJxjZGBgYAJiZiBmAWJWIGYDYgAA+AAW"}]},
              {"id": 4, "name": "Things", "offsety": 100, "type": "objectgroup", "objects": [
                {"id": 1, "name": "door", "type": "gate", "x": 8, "y": 16, "width": 10, "height": 20, "rotation": 90},
                {"id": 2, "x": 1, "y": 2, "point": true},
                {"id": 3, "x": 5, "y": 5, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0.5}, {"x": -2, "y": 3}]},
                {"id": 4, "gid": 2, "x": 16, "y": 8, "type": ""},
                {"id": 5, "template": "../sets/coin.tj", "x": 40, "y": 20, "height": 8,
                 "properties": [{"name": "worth", "type": "int", "value": 9}]},
                {"id": 6, "x": 0, "y": 0, "width": 6, "height": 4, "visible": false, "ellipse": true},
                {"id": 7, "x": 0, "y": 0, "width": 60, "height": 10, "text": {"text": "Keep out", "wrap": true}}]}],
             "orientation": "orthogonal", "parallaxoriginx": 4,
             "properties": [
              {"name": "title", "type": "string", "value": "Höhle & co"},
              {"name": "story", "type": "string", "value": "two\\nlines"},
              {"name": "depth", "type": "int", "value": -3},
              {"name": "gravity", "type": "float", "value": 9.5},
              {"name": "dark", "type": "bool", "value": true},
              {"name": "fog", "type": "color", "value": "#40aabbcc"},
              {"name": "unset", "type": "color", "value": ""},
              {"name": "music", "type": "file", "value": "../sound/cave.ogg"},
              {"name": "exit", "type": "object", "value": 2},
              {"name": "boss", "type": "class", "value": {"life": 70, "aura": {"glow": "#ff010203"}}},
              {"name": "loot", "type": "list", "value": [{"type": "int", "value": 1}, {"type": "string",
               "value": "gem"}, {"type": "file", "value": "../sets/gem.png"}, {"type": "file", "value": ""},
               {"type": "list", "value": [{"type": "file", "value": "b.tmx"}]}]}],
             "tileheight": 8,
             "tilesets": [
              {"firstgid": 1, "name": "main", "tilewidth": 8, "tileheight": 8, "spacing": 2, "margin": 1,
               "image": "../tiles.png", "imagewidth": 29, "imageheight": 19, "tiles": [
                {"id": 1, "type": "wall", "properties": [{"name": "hard", "type": "bool", "value": true}],
                 "objectgroup": {"objects": [{"id": 1, "x": 1, "y": 2, "width": 6, "height": 4}]}},
                {"id": 2, "animation": [{"tileid": 3, "duration": 100}, {"tileid": 4, "duration": 250}]}]},
              {"firstgid": 7, "source": "../sets/things.tsj"}],
             "tilewidth": 8, "type": "map", "width": 3}
            """,
            "sets/things.tsj", """
            {"name": "things", "tilewidth": 16, "tileheight": 16, "objectalignment": "center", "type": "tileset",
             "tileoffset": {"x": 2, "y": 0}, "tiles": [
              {"id": 0, "image": "../tiles.png", "imagewidth": 32, "imageheight": 16},
              {"id": 3, "type": "money", "x": 8, "y": 4, "width": 4, "height": 4, "image": "../tiles.png",
               "imagewidth": 32, "imageheight": 16, "properties": [{"name": "shiny", "type": "bool", "value": true}]}]}
            """,
            "sets/coin.tj", """
            {"type": "template", "tileset": {"firstgid": 1, "source": "things.tsj"},
             "object": {"name": "coin", "gid": 1073741828, "width": 8, "height": 4, "properties": [
              {"name": "worth", "type": "int", "value": 1}, {"name": "sound", "type": "file", "value": "ding.wav"}]}}
            """));

    private SampleMaps() {}
}
