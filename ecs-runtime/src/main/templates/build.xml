<?xml version="1.0" encoding="UTF-8"?>
<!-- Writes one field handle per value type from the template beside this file. -->
<project name="field-handles" default="generate">
  <macrodef name="handle">
    <attribute name="name"/>
    <attribute name="type"/>
    <attribute name="same" default="a == b"/>
    <!-- Template lines that end in this marker are dropped. -->
    <attribute name="without" default="// nothing"/>
    <sequential>
      <copy todir="${output}" encoding="UTF-8">
        <fileset dir="${basedir}" includes="*.template"/>
        <regexpmapper from="(.*)Name(.*)\.template" to="\1@{name}\2"/>
        <filterchain>
          <linecontains negate="true">
            <contains value="@{without}"/>
          </linecontains>
          <tokenfilter>
            <replacestring from=" // numeric" to=""/>
            <replacestring from="$Name$" to="@{name}"/>
            <replacestring from="$type$" to="@{type}"/>
            <replacestring from="$same$" to="@{same}"/>
          </tokenfilter>
        </filterchain>
      </copy>
    </sequential>
  </macrodef>

  <target name="generate">
    <handle name="Boolean" type="boolean" without="// numeric"/>
    <handle name="Byte" type="byte"/>
    <handle name="Short" type="short"/>
    <handle name="Char" type="char"/>
    <handle name="Int" type="int"/>
    <handle name="Long" type="long"/>
    <handle name="Float" type="float" same="Float.compare(a, b) == 0"/>
    <handle name="Double" type="double" same="Double.compare(a, b) == 0"/>
  </target>
</project>
