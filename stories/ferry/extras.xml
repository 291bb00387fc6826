<extras blurb="One ferry left, no ticket, and a gull in charge of the gate." cover="Data/Images/Cover.png">

  <scene name="Quay" title="The quay">
    <description>The sun is sinking into the harbour, and Gran's supper is across the water on
      Little Tuppence. You must catch the last ferry. A tearoom glows at one end of the quay;
      at the other stands the gate to the pier. Between them, a gull is on duty.</description>
  </scene>
  <scene name="Tearoom" title="The tearoom">
    <description>Striped walls, one table and a muttering urn. Mrs Crumb guards a heap of buns.
      In the corner, a heron squints out of the ticket office.</description>
  </scene>
  <scene name="Pier" title="The pier">
    <description>The ferry puffs at the end of the planks, every porthole lit. Her captain blocks
      the gangway, and a seal blocks most of the rest. Far off, one window shines on Little
      Tuppence.</description>
  </scene>

  <object name="Door" label="red door">
    <description>The tearoom's door. The sign says "Nearly Closed". It is never locked.</description>
  </object>
  <object name="Gate" label="iron gate">
    <description if="has Key">The gate to the pier. You have the key, so it will open for you.</description>
    <description>The gate to the pier, with a padlock the size of a pie. A notice says "For key,
      apply to gull".</description>
  </object>
  <object name="Gull" label="gull">
    <description if="has Key">A gull on a bollard, noticeably wider than before.</description>
    <description>A gull on a bollard, with one foot on a brass key and both eyes on your pockets.</description>
    <on verb="talk" if="has Key"><say by="Gull">Move along. This is a crumb scene.</say></on>
    <on verb="give" item="Bun" if="has Key"><say by="Gull">Another? I would never fly again.</say></on>
    <on verb="give" item="Kipper"><say by="Gull">Fish? I get that at work. Strictly buns.</say></on>
    <on verb="take"><say by="Gull">Try it.</say></on>
  </object>
  <object name="Key" label="brass key">
    <description if="has Key">The key to the pier gate, slightly pecked.</description>
    <description>The key to the pier gate. It has a gull on it.</description>
    <on verb="take" if="not has Key"><say by="Gull">Hands off. That is official stolen property.</say></on>
  </object>

  <object name="Baker" label="Mrs Crumb" aliases="baker, woman">
    <description>The baker, in a pink cardigan. Her hair is the only soft bun in the shop.</description>
  </object>
  <object name="Bun" label="currant bun">
    <description>Three currants, set in something like granite.</description>
    <on verb="use"><say>You try a bite. The bun wins.</say></on>
  </object>
  <object name="Kipper" label="kipper">
    <description>An unclaimed kipper, still hoping for the best.</description>
  </object>
  <object name="Heron" label="heron" aliases="clerk">
    <description if="has Ticket">The ticket clerk, reading everything in sight for the joy of it.</description>
    <description>The ticket clerk. He has no spectacles on, and is stamping his own wing.</description>
    <on verb="talk" if="has Ticket"><say by="Heron">Take that to the captain. I must write to Norway about a vicar.</say></on>
    <on verb="talk" if="has Spectacles"><say by="Heron">I know that rattle! Give me my spectacles, whoever you are.</say></on>
    <on verb="give" item="Ticket"><say by="Heron">No refunds, least of all on free ones. The captain wants that.</say></on>
  </object>
  <object name="Ticket" label="ferry ticket">
    <description>"Little Tuppence, single. Not valid for Norway."</description>
  </object>

  <object name="Seal" label="seal">
    <description if="has Spectacles or has Ticket">A stout, damp seal, happily out of focus.</description>
    <description>A stout, damp seal in gold spectacles, astonished by everything.</description>
    <on verb="talk" if="has Spectacles or has Ticket"><say by="Seal">All soft again. Much better. Good night, small lighthouse.</say></on>
  </object>
  <object name="Spectacles" label="gold spectacles" aliases="glasses, specs">
    <description>Round and thick. The rim is engraved "If found, I am the heron's".</description>
    <on verb="take" if="not has Spectacles"><say by="Seal">I saw that! I see everything now. Let us talk terms.</say></on>
  </object>
  <object name="Captain" label="captain">
    <description>A ginger beard with a captain behind it. He clicks his ticket punch hopefully.</description>
    <on verb="talk" if="has Ticket"><say by="Captain">Is that a ticket? Oh, give it here. Please.</say></on>
    <on verb="give use" item="Ticket">
      <say>The captain punches your ticket. Then, as a treat, he punches it again.</say>
      <say by="Captain">I declare it sunset. All aboard!</say>
      <end outcome="win">The ferry slides out across the last of the light. A seal waves
        goodbye to the wrong boat. Ahead, one yellow window grows larger, and you can
        very nearly smell the dumplings.</end>
    </on>
  </object>

  <object name="QuayToTearoom"><description>Beyond the red door are warmth, buns and the ticket office.</description></object>
  <object name="QuayToPier"><description>Beyond the iron gate, planks run out to the ferry.</description></object>
  <object name="TearoomToQuay"><description>The way back out into the sunset.</description></object>
  <object name="PierToQuay"><description>A white arrow points back to the quay, for those who doubt it.</description></object>

</extras>
