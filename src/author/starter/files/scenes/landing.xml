<?xml version="1.0" encoding="UTF-8"?>
<scene time="day" type="scene" version="1" title="The landing" background="files/art/landing.txt"
       xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="../../duskwick.xsd">
  <description>A narrow landing with a moonlit window. The cat is sitting very carefully.</description>
  <objects>
    <object name="cat" label="cat" image="files/art/cat.txt">
      <position x="20" y="10"/>
      <description>She has the look of a cat who is sitting on something.</description>
      <on verb="talk"><talk dialogue="cat"/></on>
      <!-- Rules are tried in order, and only the first that fits runs. -->
      <on verb="give" item="biscuit" if="asked">
        <say by="cat">That will do. I was getting a dent.</say>
        <remove object="biscuit"/>
        <gain object="key"/>
      </on>
      <on verb="give" item="biscuit"><say by="cat">We have not been introduced.</say></on>
    </object>

    <object name="biscuit" label="biscuit" takeable="true" image="files/art/biscuit.txt">
      <position x="8" y="7"/>
      <description>A fish-shaped biscuit.</description>
    </object>

    <object name="door" label="bedroom door">
      <position x="38" y="3"/><size x="10" y="10"/>
      <state name="locked" description="It is locked."/>
      <state name="open" description="It stands open, and the bed looks wonderful."/>
      <on verb="use" item="key" if="door is locked">
        <say>The lock clicks.</say>
        <set object="door" state="open"/>
      </on>
      <on verb="go" if="door is open"><goto path="files/scenes/night.xml"/></on>
      <on verb="go open" if="door is locked"><say by="player">Locked.</say></on>
    </object>
  </objects>

  <dialogues>
    <dialogue name="cat">
      <node name="hello">
        <say by="cat">Yes?</say>
        <choice text="Have you seen my key?" to="bargain" if="not asked"><set flag="asked"/></choice>
        <choice text="Good night."/>
      </node>
      <node name="bargain">
        <say by="cat">I might remember, if I had a biscuit.</say>
      </node>
    </dialogue>
  </dialogues>
</scene>
