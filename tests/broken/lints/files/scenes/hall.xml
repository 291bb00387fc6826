<scene time="day" type="scene">
  <objects>
    <object name="door" goto="files/scenes/pit.xml">
      <on verb="open"><set flag="never_read"/></on>
      <on verb="open" if="never_set"><end outcome="win"/></on>
      <on verb="give"/>
      <on verb="use" item="moon"><talk dialogue="bore"/></on>
    </object>
    <object name="moon"><position x="90" y="2"/></object>
    <object name="obj3"/>
    <object name="lamp" image="files/art/lamp.png"/>
  </objects>
  <dialogues>
    <dialogue name="bore"><node name="on"><choice text="Go on." to="on"/></node></dialogue>
  </dialogues>
</scene>
