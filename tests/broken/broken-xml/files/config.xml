<game title="Broken"><gameplay><startScript path="files/scenes/hall.xml"/></gameplay></game>
