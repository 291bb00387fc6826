<ActorDefinitions>

  <ActorDefinition name="Player">
    <Size physicsRadius="0.4" localDrawBounds="-0.9,-1.4,0.9,1.4"/>
    <Movement>
      <Walk speed="4.0"/>
    </Movement>
    <SpriteAnimSet spriteSheet="Player.png" spriteSheetName="Player" spriteLayout="4,3" fps="8">
      <SpriteAnim name="Idle" spriteIndexes="0,0,0,2,2,3,3,1" fps="3"/>
      <SpriteAnim name="MoveEast" spriteIndexes="4,5,6,7"/>
      <SpriteAnim name="MoveWest" spriteIndexes="8,9,10,11"/>
    </SpriteAnimSet>
  </ActorDefinition>

</ActorDefinitions>
