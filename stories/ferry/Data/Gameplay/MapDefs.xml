<MapDefinitions>

  <MapDefinition name="Quay" width="26" height="7" backgroundTexturePath="Data/Images/SpriteSheets/Quay.png">
    <Entities>
      <Entity name="Player" type="actor" startPos="10.3,1.9"/>
      <Entity name="Sailboat" type="item" startPos="19.1,3.2"/>
      <Entity name="Door" type="item" startPos="8,2.8"/>
      <Entity name="Gull" type="item" startPos="14.8,3.15"/>
      <Entity name="Key" type="item" startPos="14.75,2.25"/>
      <Entity name="Gate" type="item" startPos="23.2,2.8"/>
      <Entity name="Ropes" type="item" startPos="15.7,0.55"/>
      <Entity name="QuayToTearoom" type="portal" startPos="8,2.8"/>
      <Entity name="QuayToPier" type="portal" startPos="23.2,2.8"/>
    </Entities>
  </MapDefinition>

  <MapDefinition name="Tearoom" width="16" height="7" backgroundTexturePath="Data/Images/SpriteSheets/Tearoom.png">
    <Entities>
      <Entity name="Player" type="actor" startPos="2.8,1.9"/>
      <Entity name="Urn" type="item" startPos="10.7,3.8"/>
      <Entity name="Kipper" type="item" startPos="4.6,2.85"/>
      <Entity name="Baker" type="item" startPos="9,3.8"/>
      <Entity name="Heron" type="item" startPos="13.4,3.8"/>
      <Entity name="Fern" type="item" startPos="14.9,0.8"/>
      <Entity name="TearoomToQuay" type="portal" startPos="1.45,2.9"/>
    </Entities>
  </MapDefinition>

  <MapDefinition name="Pier" width="16" height="7" backgroundTexturePath="Data/Images/SpriteSheets/Pier.png">
    <Entities>
      <Entity name="Player" type="actor" startPos="3.8,1.9"/>
      <Entity name="Smoke" type="item" startPos="14,6.6"/>
      <Entity name="Seal" type="item" startPos="8.1,2.3"/>
      <Entity name="Spectacles" type="item" startPos="7.5,2.9"/>
      <Entity name="Captain" type="item" startPos="14.9,2.55"/>
      <Entity name="PierToQuay" type="portal" startPos="0.8,2.6"/>
    </Entities>
  </MapDefinition>

</MapDefinitions>
