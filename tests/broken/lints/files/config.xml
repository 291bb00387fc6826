<game title="Lints">
  <gameplay><startScript path="files/scenes/hall.xml"/></gameplay>
  <variables>
    <flag name="never_set"/>
    <flag name="never_read"/>
  </variables>
</game>
