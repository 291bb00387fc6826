<extras title="The Night Flower" blurb="She blooms once a year, if she feels like it. Send in the robot." cover="cover.png">
  <scene name="garden/map0" title="The potting shed"/>
  <scene name="garden/map1" title="The moonlit garden"/>
  <scene name="dome/map0" title="The glasshouse"/>
</extras>
