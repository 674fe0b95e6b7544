<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gaitwork.samples</groupId>
    <artifactId>samples</artifactId>
    <version>0.4.0</version>
  </parent>
  <artifactId>libgdx</artifactId>

  <properties>
    <!-- JDK 24 and later warn about native libraries unless they are allowed. -->
    <native.access>--enable-native-access=ALL-UNNAMED</native.access>
    <first.thread/>
    <main.class>Arena</main.class>
    <argLine>${native.access} ${first.thread}</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
    </dependency>
  </dependencies>

  <build>
    <defaultGoal>compile exec:exec</defaultGoal>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <version>3.6.4</version>
        <configuration>
          <executable>${java.home}/bin/java</executable>
          <commandlineArgs>${argLine} -classpath %classpath io.github.gaitwork.samples.arena.${main.class}</commandlineArgs>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>measure</id>
      <properties>
        <main.class>Measure</main.class>
        <exec.classpathScope>test</exec.classpathScope>
      </properties>
      <build>
        <defaultGoal>test-compile exec:exec</defaultGoal>
      </build>
    </profile>
    <profile>
      <!-- macOS opens windows only from a process's first thread. -->
      <id>macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <first.thread>-XstartOnFirstThread</first.thread>
      </properties>
    </profile>
  </profiles>
</project>
