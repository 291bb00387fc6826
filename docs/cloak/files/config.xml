<?xml version="1.0" encoding="UTF-8"?>
<!-- The usual porting exercise, after a design by Roger Firth. Read foyer, cloakroom and bar next. -->
<game title="Cloak of Darkness" version="1" id="cloak-of-darkness"
      blurb="Three rooms, one hook, and a cloak that drinks the light.">
  <gameplay><startScript path="files/scenes/street.xml"/></gameplay>

  <variables>
    <!-- One scuff is forgiven and two are not, so the solver need count no higher. -->
    <counter name="scuffs" max="2"/>
  </variables>

  <verbs>
    <verb name="hang" label="Hang"/>
    <verb name="read" label="Read"/>
    <verb name="wear" label="Wear" aliases="don"/>
    <verb name="drop" label="Drop"/>
    <verb name="open" hidden="true"/>
    <verb name="close" hidden="true"/>
    <verb name="talk" hidden="true"/>
    <verb name="give" hidden="true"/>
  </verbs>

  <objects>
    <!-- Carrying the cloak is wearing it, so "has cloak" is all the darkness there is. -->
    <object name="cloak" label="velvet cloak" aliases="cape" carried="true" image="files/art/cloak.txt">
      <place scene="cloakroom" x="22" y="5"/>
      <description>Black velvet, left to you by an aunt who disliked being seen. Light goes in, and is not heard from again.</description>
      <on verb="hang drop" if="has cloak and in cloakroom"><do action="hang-up"/></on>
      <on verb="hang drop" if="has cloak"><say by="player">Not here. My aunt would know.</say></on>
      <on verb="hang drop"><say>It is hanging as hard as it can.</say></on>
      <on verb="wear take" if="not has cloak">
        <gain object="cloak"/>
        <say>You swing it on. The lamps look nervous.</say>
      </on>
      <on verb="wear"><say>You are wearing it, and rather well.</say></on>
    </object>
  </objects>

  <!-- An action lets the cloak's rule and the hook's share their effects. -->
  <action name="hang-up">
    <show object="cloak"/>
    <say>You hang up the cloak. All through the building, the lamps breathe out.</say>
  </action>

  <hint if="has cloak"><say>Was it this gloomy before you came in?</say><say>Hang the cloak on the hook in the cloakroom.</say></hint>
</game>
