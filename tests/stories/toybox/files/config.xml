<game title="Toy box">
  <gameplay><startScript path="files/scenes/day.xml"/></gameplay>
  <variables><counter name="stars" max="1" label="Stars"/></variables>
</game>
