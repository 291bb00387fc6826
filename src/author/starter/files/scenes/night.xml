<?xml version="1.0" encoding="UTF-8"?>
<scene time="night" type="platformer" version="1" title="Asleep"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../duskwick.xsd">
  <!-- . is air, # solid, = a platform, ^ a hazard and @ the start. Letters mark the elements below. -->
  <dream description="Hills of blanket, and a pillow far too high to climb.">
    ....................
    .................E..
    ..............######
    ..............######
    .@........T...######
    #####..#############
  </dream>
  <nightmare description="The same bed, but cold, and the cat has turned to stone.">
    ....................
    ..............######
    ..............######
    ..............######
    ..........T...######
    #####^^#############
  </nightmare>
  <!-- One body with two forms: push the statue in the nightmare, and the cat has moved in the dream. -->
  <thing name="cat" at="T" in="nightmare" dream-label="sleeping cat" nightmare-label="cat statue"/>
  <exit name="pillow" at="E"><end outcome="win">I sleep until noon.</end></exit>
</scene>
