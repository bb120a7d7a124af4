<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.tercet</groupId>
    <artifactId>tercet</artifactId>
    <version>1.0.0</version>
  </parent>

  <artifactId>ecc-bench</artifactId>
  <name>Tercet benchmarks</name>
  <description>JMH benchmarks and their report</description>

  <dependencies>
    <dependency>
      <groupId>org.tercet</groupId>
      <artifactId>ecc-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.tercet</groupId>
      <artifactId>ecc-parallel</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
    </plugins>
  </build>
</project>
