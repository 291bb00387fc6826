<scene time="day" type="scene"/>
