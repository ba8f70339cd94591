<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>phalanx-bom</artifactId>
  <packaging>pom</packaging>
  <name>Phalanx BOM</name>
  <description>The versions of Phalanx, and of the libraries that a game may have to name beside it.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>phalanx-ecs</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>phalanx-input</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>phalanx-render</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>phalanx-tiles</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.phalanx</groupId>
        <artifactId>phalanx-audio</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>net.onedaybeard.artemis</groupId>
        <artifactId>artemis-odb</artifactId>
        <version>${artemis.version}</version>
      </dependency>
      <dependency>
        <groupId>org.lwjgl</groupId>
        <artifactId>lwjgl-bom</artifactId>
        <version>${lwjgl.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <plugin>
        <!-- It is installed without its parent, which would set the versions of a game's test libraries too. -->
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
            <configuration>
              <updatePomFile>true</updatePomFile>
              <outputDirectory>${project.build.directory}</outputDirectory>
              <pomElements>
                <name>keep</name>
                <description>keep</description>
                <dependencyManagement>extended_interpolate</dependencyManagement>
                <dependencies>remove</dependencies>
                <profiles>remove</profiles>
              </pomElements>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
