<scene time="day" type="map">
  <map path="files/cave.dat"/>
  <objects>
    <object name="hole" label="niño's hole"><position x="3" y="1"/><on verb="go"><goto scene="cave" x="5" y="1"/></on></object>
    <object name="gem" label="宝石"><position x="5" y="1"/><on verb="take"><end outcome="win">It glows.</end></on></object>
  </objects>
</scene>
