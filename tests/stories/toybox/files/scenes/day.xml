<scene time="day" type="scene">
  <objects>
    <object name="toffee" takeable="true"/>
    <object name="bed" goto="files/scenes/night.xml"/>
  </objects>
</scene>
