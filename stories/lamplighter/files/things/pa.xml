<objects>
  <object name="pa" label="Pa" aliases="father, dad, papa, lamplighter, barnaby">
    <place scene="lane" x="32" y="26"/>
    <image path="files/art/pa-coat.txt" if="day = 3 and dusk"/>
    <image path="files/art/pa-crutch.txt" if="day >= 2"/>
    <image path="files/art/pa.txt"/>
    <description if="day = 3 and dusk">Pa in his Overcoat, one button short. His pocket is snoring.</description>
    <description if="day = 3">Pa, on his crutch. He is standing so that he doesn't face the hill.</description>
    <description if="day = 2">Pa, with a bandaged foot and a crutch that was a broom yesterday.</description>
    <description>Barnaby Teasel, Lamplighter. He smells of oil and toast, and one eyebrow never grew back properly.</description>
    <on verb="talk" if="dusk and day = 1">
      <say by="pa">Bed, Sprig. Sweets first, if you've a penny left. I never said that.</say>
    </on>
    <on verb="talk" if="dusk and day = 2"><say by="pa">Off to bed, my brave girl. Nine's lit. Nine's always lit.</say></on>
    <on verb="talk" if="dusk"><say by="pa">Bed, Sprig. I'll wake you at midnight. I shan't be asleep.</say></on>
    <on verb="talk" if="day = 1"><talk dialogue="pa_day1"/></on>
    <on verb="talk" if="day = 2"><talk dialogue="pa_day2"/></on>
    <on verb="talk"><talk dialogue="pa_day3"/></on>
    <on verb="give use" item="key">
      <say by="pa">My key! Tansy Teasel, you're a marvel. You're a damp, smelly marvel.</say>
      <say by="pa">Come on the round with me. You can hold the matches.</say>
      <remove object="key"/>
      <goto path="files/scenes/round.xml"/>
    </on>
    <on verb="give use" item="oil">
      <say by="pa">Full to the brim! From the cellar? By yourself?</say>
      <say by="lucia">Hardly by HERSELF. You may put me on the windowsill, child. Facing out.</say>
      <say>We do the round together. I work the pole. Pa hops.</say>
      <remove object="oil"/>
      <remove object="glowjar"/>
      <goto path="files/scenes/kitchen.xml"/>
    </on>
    <on verb="give use" item="coat" if="rehoused and wick_fitted and pane_fitted">
      <say>Pa looks at the coat for a long time.</say>
      <say by="pa">Come and sit on the wall with me, Sprig.</say>
      <remove object="coat"/>
      <goto path="files/scenes/wall.xml"/>
    </on>
    <on verb="give use" item="coat">
      <say by="pa">That old thing. Not just now, Sprig. See to the lamp first.</say>
      <do action="lamp_jobs"/>
    </on>
    <on verb="give use" item="button"><say by="pa">That's off my black coat. Keep it, Sprig. I don't wear it.</say></on>
    <on verb="give use" item="magnet"><say by="pa">That's the idea! It only wants a bit of string.</say></on>
    <on verb="give use" item="string"><say by="pa">Long enough. But what'll grip an iron key?</say></on>
    <on verb="give use" item="line"><say by="pa">You do the fishing. I've annoyed that drain enough.</say></on>
    <on verb="give use" item="can"><say by="pa">It's lighter than I'd hoped. Try it with oil in.</say></on>
    <on verb="give use" item="glowjar"><say by="pa">Dame Lucia! I saw your Cleopatra. From two fields away.</say></on>
    <on verb="give use" item="frame">
      <say by="pa">The glazier's hibernating. Pity. The only other thing I can see through is barley sugar.</say>
    </on>
    <on verb="give use" item="wool"><say by="pa">She was making that for me. Use it, Sprig. She hated waste.</say></on>
    <on verb="give use" item="candle"><say by="pa">That's our last. You know that? You're sure?</say></on>
    <on verb="give use" item="wick"><say by="pa">That's a proper wick, that is. Up the hill with it.</say></on>
    <on verb="give use" item="pane"><say by="pa">I'd only lick it. Put it in the lamp.</say></on>
    <on verb="give use" item="*"><say by="pa">You keep it, Sprig. My pockets are all matches.</say></on>
    <on verb="use"><say>We hug. With hedgehogs, this takes planning.</say></on>
    <on verb="take"><say by="pa">I'm spoken for.</say></on>
    <on verb="open"><say by="player">He's not a great one for opening up.</say></on>
  </object>
</objects>
