<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>org.example</groupId>
  <artifactId>fat-jar</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.tercet</groupId>
      <artifactId>ecc-core</artifactId>
      <version>0-ci</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.16.0</version>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.2</version>
        <executions>
          <execution>
            <id>default</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>target/default.jar</outputFile>
            </configuration>
          </execution>
          <execution>
            <id>minimized</id>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>target/minimized.jar</outputFile>
              <minimizeJar>true</minimizeJar>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
