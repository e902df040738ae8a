<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.cathode</groupId>
    <artifactId>cathode-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>cathode-junit</artifactId>
  <description>JUnit annotations, lifecycle, injection and Allure.</description>

  <properties>
    <module.name>dev.cathode.junit</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.cathode</groupId>
      <artifactId>cathode-framework</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.cathode</groupId>
      <artifactId>cathode-vscode</artifactId>
    </dependency>
    <!-- The user's own, so that no second version of JUnit gets mixed in. -->
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter-api</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>io.qameta.allure</groupId>
      <artifactId>allure-junit-platform</artifactId>
      <version>2.35.5</version>
      <exclusions>
        <!-- Its old launcher would clash with a newer engine. -->
        <exclusion>
          <groupId>org.junit.platform</groupId>
          <artifactId>*</artifactId>
        </exclusion>
        <exclusion>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <!-- Whatever runs the tests brings the launcher, in the version that fits its engine. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.cathode</groupId>
      <artifactId>cathode-framework</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tests here run suites of their own, with their own results. -->
          <systemPropertyVariables>
            <cathode.allure>false</cathode.allure>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
