<scene time="day" type="scene">
  <description>A creaking porch.</description>
  <objects>
    <object name="map" takeable="true"><on verb="go"><end outcome="win">You follow it.</end></on></object>
    <object name="moth"><if>has map</if></object>
    <object name="door" goto="files/scenes/porch.xml"><yesno text="Knock first?" yes="Aye"/></object>
  </objects>
</scene>
