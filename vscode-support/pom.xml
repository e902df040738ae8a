<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cathode</groupId>
    <artifactId>cathode-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cathode-vscode</artifactId>
  <description>VS Code install and launch, workbench parts, webviews and the bridge extension.</description>

  <properties>
    <module.name>dev.cathode.vscode</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cathode</groupId>
      <artifactId>cathode-framework</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cathode</groupId>
      <artifactId>cathode-framework</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
