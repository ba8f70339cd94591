<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>phalanx-ecs</artifactId>
  <name>Phalanx ECS</name>
  <description>The entity-component-system, with saves, rollback, scenes and widgets. No native code.</description>

  <properties>
    <handles.directory>${project.build.directory}/generated-sources/handles</handles.directory>
    <!-- These run twice more: with every loop compiled, and with none. -->
    <tests.of.both.paths>
      **/model/*Test, *ModelTest, DifferentialTest, RandomEditsTest, **/rollback/*Test, ThreadsTest,
      **/ecs/*Loop*Test, AccessTest, WatchTest, TemplateTest, PlaceholdersTest
    </tests.of.both.paths>
  </properties>

  <dependencies>
    <dependency>
      <groupId>it.unimi.dsi</groupId>
      <artifactId>fastutil-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.joml</groupId>
      <artifactId>joml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <id>field-handles</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <ant dir="${project.basedir}/src/main/templates">
                  <property name="output" value="${handles.directory}/dev/phalanx/ecs"/>
                </ant>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>${handles.directory}</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- HotSpot otherwise drops the message and frames of an exception that one place has often thrown. -->
          <argLine>${jvmArgs} -XX:-OmitStackTraceInFastThrow</argLine>
        </configuration>
        <executions>
          <execution>
            <id>always-compiled</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>${tests.of.both.paths}</test>
              <reportNameSuffix>always</reportNameSuffix>
              <systemPropertyVariables>
                <phalanx.compileLoops>always</phalanx.compileLoops>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <execution>
            <id>never-compiled</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>${tests.of.both.paths}</test>
              <reportNameSuffix>never</reportNameSuffix>
              <systemPropertyVariables>
                <phalanx.compileLoops>never</phalanx.compileLoops>
              </systemPropertyVariables>
            </configuration>
          </execution>
          <execution>
            <id>no-fast-paths</id>
            <phase>integration-test</phase>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <test>FastPathSwitchTest, **/model/*Test, DifferentialTest</test>
              <reportNameSuffix>general</reportNameSuffix>
              <systemPropertyVariables>
                <phalanx.noFastPaths>true</phalanx.noFastPaths>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
