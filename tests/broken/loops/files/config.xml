<game title="Loops">
  <gameplay><startScript path="files/scenes/a.xml"/></gameplay>
  <include path="files/config.xml"/>
  <action name="again"><do action="again"/></action>
</game>
