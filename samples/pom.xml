<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>phalanx-samples</artifactId>
  <name>Phalanx samples</name>

  <properties>
    <runnable.name>samples</runnable.name>
    <runnable.mainClass>dev.phalanx.samples.Samples</runnable.mainClass>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>phalanx-render</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>phalanx-audio</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>net.onedaybeard.artemis</groupId>
      <artifactId>artemis-odb</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <!-- The packaging tests start the samples from these jars. -->
            <phase>pre-integration-test</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputProperty>libraries</outputProperty>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <phalanx.jars>${project.build.directory}/${project.build.finalName}.jar${path.separator}${libraries}</phalanx.jars>
            <phalanx.mergedJar>${project.build.directory}/${runnable.name}.jar</phalanx.mergedJar>
            <phalanx.natives>${lwjgl.natives}</phalanx.natives>
            <phalanx.platformArgs>${platform.jvmArgs}</phalanx.platformArgs>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <configuration>
          <skip>false</skip>
          <commandlineArgs>${jvmArgs} -classpath %classpath ${runnable.mainClass} ${sample} ${args}</commandlineArgs>
          <!-- 2 is a wrong option: Maven's stack trace would bury the line that explains it. -->
          <successCodes>
            <successCode>0</successCode>
            <successCode>2</successCode>
          </successCodes>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
