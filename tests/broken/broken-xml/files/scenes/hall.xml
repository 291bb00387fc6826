<scene time="day" type="scene">
  <objects>
    <object name="door">
  </objects>
</scene>
