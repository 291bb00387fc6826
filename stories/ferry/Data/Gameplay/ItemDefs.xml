<ItemDefinitions>

  <ItemDefinition name="Sailboat">
    <Size physicsRadius="0" localDrawBounds="-1.5,-1.2,1.5,1.2"/>
    <SpriteAnimSet spriteSheet="Sailboat.png" spriteSheetName="Sailboat" spriteLayout="2,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0,1"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Door">
    <Size physicsRadius="0.9" localDrawBounds="-0.8,-1.4,0.8,1.4"/>
    <ActionEvents>
      <ActionEvent type="Open" texturePath="Data/Images/SpriteSheets/DoorOpen.png"/>
      <ActionEvent type="Close" texturePath=""/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Gull">
    <Size physicsRadius="0.7" localDrawBounds="-1,-0.85,1,0.85"/>
    <SpriteAnimSet spriteSheet="Gull.png" spriteSheetName="Gull" spriteLayout="2,1" fps="3">
      <SpriteAnim name="Idle" spriteIndexes="0,0,0,1,0,1"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="TalkTo" initialDialogueState="Gull_hello"/>
      <ActionEvent type="GiveToDestination" acceptedItem="Bun" receivedItem="Key"
        text="A whole bun! Take the key. I never liked the taste."
        failText="Is it a bun? It is not a bun."/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Key">
    <Size physicsRadius="0.3" localDrawBounds="-0.65,-0.35,0.65,0.35"/>
    <SpriteAnimSet spriteSheet="Key.png" spriteSheetName="Key" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Gate">
    <Size physicsRadius="1.1" localDrawBounds="-1.2,-1.6,1.2,1.6"/>
    <ActionEvents>
      <ActionEvent type="Open" requiredItem="Key" texturePath="Data/Images/SpriteSheets/GateOpen.png"/>
      <ActionEvent type="Close" texturePath=""/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Ropes">
    <Size physicsRadius="0" localDrawBounds="-4.5,-0.55,4.5,0.55" drawOrder="1"/>
    <SpriteAnimSet spriteSheet="Ropes.png" spriteSheetName="Ropes" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Urn">
    <Size physicsRadius="0" localDrawBounds="-0.6,-1.1,0.6,1.1"/>
    <SpriteAnimSet spriteSheet="Urn.png" spriteSheetName="Urn" spriteLayout="2,1" fps="2">
      <SpriteAnim name="Idle" spriteIndexes="0,1"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Kipper">
    <Size physicsRadius="0.6" localDrawBounds="-0.8,-0.35,0.8,0.35"/>
    <SpriteAnimSet spriteSheet="Kipper.png" spriteSheetName="Kipper" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="PickUp"/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Baker">
    <Size physicsRadius="0.9" localDrawBounds="-1.1,-1.1,1.1,1.1"/>
    <SpriteAnimSet spriteSheet="Baker.png" spriteSheetName="Baker" spriteLayout="2,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0,1"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="TalkTo" initialDialogueState="Baker_hello"/>
      <ActionEvent type="GiveToDestination" acceptedItem=""
        failText="No returns, pet. It only encourages the buns."/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Heron">
    <Size physicsRadius="0.9" localDrawBounds="-1.2,-1.1,1.2,1.1"/>
    <SpriteAnimSet spriteSheet="Heron.png" spriteSheetName="Heron" spriteLayout="2,1" fps="2">
      <SpriteAnim name="Idle" spriteIndexes="0,0,1"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="TalkTo" initialDialogueState="Heron_hello"/>
      <ActionEvent type="GiveToDestination" acceptedItem="Spectacles" receivedItem="Ticket"
        text="Ah! You are not a hatstand. One ticket, free, with my apologies."
        failText="A charming blur, but not my spectacles."/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Fern">
    <Size physicsRadius="0" localDrawBounds="-1.3,-0.8,1.3,0.8" drawOrder="1"/>
    <SpriteAnimSet spriteSheet="Fern.png" spriteSheetName="Fern" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Smoke">
    <Size physicsRadius="0" localDrawBounds="-1.3,-0.4,1.3,0.4"/>
    <SpriteAnimSet spriteSheet="Smoke.png" spriteSheetName="Smoke" spriteLayout="2,1" fps="2">
      <SpriteAnim name="Idle" spriteIndexes="0,1"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Seal">
    <Size physicsRadius="0.9" localDrawBounds="-1.5,-1.2,1.5,1.2"/>
    <SpriteAnimSet spriteSheet="Seal.png" spriteSheetName="Seal" spriteLayout="2,1" fps="3">
      <SpriteAnim name="Idle" spriteIndexes="0,0,1,0,1"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="TalkTo" initialDialogueState="Seal_hello"/>
      <ActionEvent type="GiveToDestination" acceptedItem="Kipper" receivedItem="Spectacles"
        text="A fish that has been on fire! Take the spectacles. I have seen enough."
        failText="I have studied it closely, and it is not a kipper."/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Spectacles">
    <Size physicsRadius="0.3" localDrawBounds="-0.7,-0.3,0.7,0.3"/>
    <SpriteAnimSet spriteSheet="Spectacles.png" spriteSheetName="Spectacles" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Captain">
    <Size physicsRadius="1" localDrawBounds="-1,-1.55,1,1.55"/>
    <SpriteAnimSet spriteSheet="Captain.png" spriteSheetName="Captain" spriteLayout="2,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0,0,1,1"/>
    </SpriteAnimSet>
    <ActionEvents>
      <ActionEvent type="TalkTo" initialDialogueState="Captain_hello"/>
      <ActionEvent type="GiveToDestination" acceptedItem=""
        failText="Very nice, but I cannot punch a hole in it. Ticket, please."/>
    </ActionEvents>
  </ItemDefinition>

  <ItemDefinition name="Bun">
    <Size physicsRadius="0.3" localDrawBounds="-0.55,-0.45,0.55,0.45"/>
    <SpriteAnimSet spriteSheet="Bun.png" spriteSheetName="Bun" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

  <ItemDefinition name="Ticket">
    <Size physicsRadius="0.3" localDrawBounds="-0.65,-0.4,0.65,0.4"/>
    <SpriteAnimSet spriteSheet="Ticket.png" spriteSheetName="Ticket" spriteLayout="1,1" fps="1">
      <SpriteAnim name="Idle" spriteIndexes="0"/>
    </SpriteAnimSet>
  </ItemDefinition>

</ItemDefinitions>
