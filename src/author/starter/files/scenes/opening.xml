<?xml version="1.0" encoding="UTF-8"?>
<scene time="day" type="cut-scene" version="1"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../duskwick.xsd">
  <slides>
    <slide text="It is late, and I am very tired." typewriter="true"/>
    <slide text="Somebody has locked my bedroom door." goto="files/scenes/landing.xml"/>
  </slides>
</scene>
