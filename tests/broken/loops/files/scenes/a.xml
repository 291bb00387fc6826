<scene time="day" type="cut-scene"><slides><slide text="A" goto="files/scenes/b.xml"/></slides></scene>
