<game title="Porch"><gameplay><startScript path="files/scenes/porch.xml"/></gameplay></game>
