<PortalDefinitions>

  <PortalDefinition name="QuayToTearoom">
    <Size physicsRadius="0.9"/>
    <Destination mapName="Tearoom"/>
    <Conditions>
      <Condition type="doorIsOpen" door="Door"/>
    </Conditions>
  </PortalDefinition>

  <PortalDefinition name="QuayToPier">
    <Size physicsRadius="1.1"/>
    <Destination mapName="Pier"/>
    <Conditions>
      <Condition type="doorIsOpen" door="Gate"/>
    </Conditions>
  </PortalDefinition>

  <PortalDefinition name="TearoomToQuay">
    <Size physicsRadius="1.1"/>
    <Destination mapName="Quay"/>
  </PortalDefinition>

  <PortalDefinition name="PierToQuay">
    <Size physicsRadius="0.9"/>
    <Destination mapName="Quay"/>
  </PortalDefinition>

</PortalDefinitions>
