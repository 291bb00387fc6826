<scene time="day" type="cut-scene"><slides><slide text="C"/></slides></scene>
