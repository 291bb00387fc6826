<game title="Cave"><gameplay><startScript path="files/scenes/cave.xml"/></gameplay></game>
