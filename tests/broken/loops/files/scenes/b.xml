<scene time="day" type="cut-scene"><slides><slide text="B" goto="files/scenes/a.xml"/></slides></scene>
