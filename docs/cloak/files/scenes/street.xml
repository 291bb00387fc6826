<?xml version="1.0" encoding="UTF-8"?>
<scene time="day" type="cut-scene">
  <slides>
    <slide text="The note said: the Opera House, at eight, and I will leave word in the bar."/>
    <slide text="It is ten past nine, and pouring. You pull your cloak tight and run up the steps." goto="files/scenes/foyer.xml"/>
  </slides>
</scene>
