<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tercet</groupId>
    <artifactId>tercet</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>ecc-core</artifactId>
  <name>Tercet core</name>
  <description>Curves, keys, schemes, formats and the JCA provider</description>

  <dependencies>
    <dependency>
      <groupId>org.bouncycastle</groupId>
      <artifactId>bcprov-jdk18on</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>compile-generator</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>com.sun.tools.javac.Main</argument>
                <argument>-encoding</argument>
                <argument>UTF-8</argument>
                <argument>--release</argument>
                <argument>${maven.compiler.release}</argument>
                <argument>-sourcepath</argument>
                <argument>src/build/java</argument>
                <argument>-d</argument>
                <argument>${project.build.directory}/generator</argument>
                <argument>src/build/java/org/tercet/build/FieldGenerator.java</argument>
              </arguments>
            </configuration>
          </execution>
          <execution>
            <id>generate-fields</id>
            <phase>generate-sources</phase>
            <goals>
              <goal>exec</goal>
            </goals>
            <configuration>
              <executable>${java.home}/bin/java</executable>
              <arguments>
                <argument>-XX:TieredStopAtLevel=1</argument>
                <argument>-cp</argument>
                <argument>${project.build.directory}/generator</argument>
                <argument>org.tercet.build.FieldGenerator</argument>
                <argument>src/main/resources/org/tercet/curve/named-curves.txt</argument>
                <argument>${project.build.directory}/generated-sources/fields</argument>
              </arguments>
              <sourceRoot>${project.build.directory}/generated-sources/fields</sourceRoot>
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
