<game title="Slips">
  <gameplay><startScript path="files/scenes/hall.xml"/></gameplay>
  <variables>
    <flag name="rang"/>
    <counter name="coins" max="lots"/>
  </variables>
</game>
