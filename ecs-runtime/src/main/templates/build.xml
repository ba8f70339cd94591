<?xml version="1.0" encoding="UTF-8"?>
<!-- Writes a field handle and the loops over arrays for each type of column, from the templates beside this file. -->
<project name="field-handles" default="generate">
  <macrodef name="type">
    <attribute name="name"/>
    <attribute name="type"/>
    <attribute name="same" default="a == b"/>
    <!-- Template lines that end in this marker are dropped. -->
    <attribute name="without" default="// nothing"/>
    <attribute name="templates" default="*.template"/>
    <sequential>
      <copy todir="${output}" encoding="UTF-8">
        <fileset dir="${basedir}" includes="@{templates}"/>
        <firstmatchmapper>
          <globmapper from="NameArrays.*.template" to="internal/type/@{name}Arrays.*"/>
          <globmapper from="Name*.template" to="@{name}*"/>
        </firstmatchmapper>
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
    <type name="Boolean" type="boolean" without="// numeric"/>
    <type name="Byte" type="byte"/>
    <type name="Short" type="short"/>
    <type name="Char" type="char"/>
    <type name="Int" type="int"/>
    <type name="Long" type="long"/>
    <type name="Float" type="float" same="Float.compare(a, b) == 0"/>
    <type name="Double" type="double" same="Double.compare(a, b) == 0"/>
    <type name="Reference" type="Object" templates="NameArrays.*"/>
  </target>
</project>
