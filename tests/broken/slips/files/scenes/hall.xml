<scene time="day" type="scene">
  <objects>
    <object name="door" lable="door" goto="files/scenes/yard.xml">
      <state name="locked"/>
      <on verb="opne" if="door is lockd"><sya>Creak.</sya></on>
      <on verb="use" if="rang and"><set flag="rung"/></on>
    </object>
    <object name="door"/>
    <object name="mat" image="../mat.png"/>
  </objects>
</scene>
