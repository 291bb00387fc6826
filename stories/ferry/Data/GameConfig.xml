<GameConfig startMap="Quay" windowTitle="The Last Ferry"/>
