<scene time="day" type="scene" version="1" title="The oil cellar">
  <description>Dame Lucia's green light shows barrels, a mole, and a huge iron press with a face. It is only bolts. It is only bolts.</description>
  <background path="files/art/cellar.txt"/>
  <player image="files/art/tansy.txt" walking="files/art/tansy-walk.txt" x="14" y="44"/>
  <enter once="true">
    <say>Ten. Eleven. Twelve. The dark steps back just as far as the jar makes it, and no further.</say>
    <say by="loam">Who's that? Come and talk to me. I don't bite. He might.</say>
  </enter>

  <objects>
    <object name="stairs" label="stairs" aliases="up, out, steps, pond, millpond" goto="files/scenes/pond.xml">
      <position x="0" y="6"/>
      <size x="20" y="44"/>
      <description>Twelve steps, with daylight at the top. I've checked several times.</description>
      <on verb="talk"><say by="player">Don't go anywhere.</say></on>
    </object>

    <object name="barrels" label="barrels" aliases="barrel" click="look">
      <position x="22" y="24"/>
      <size x="22" y="26"/>
      <description>Forty barrels of oil. All of next year's evenings, in the dark, waiting.</description>
      <on verb="open use take"><say by="loam">Those are sealed till spring. Fresh oil's from the press.</say></on>
      <on verb="use" item="can"><say by="loam">Not those, they're still ripening. You want Old Grumble.</say></on>
      <on verb="talk"><say>I knock on one. Nothing knocks back. Good.</say></on>
    </object>

    <object name="press" label="Old Grumble" aliases="press, oil press, tap, taps, machine, star" click="look">
      <position x="62" y="4"/>
      <size x="40" y="50"/>
      <description if="counted">The oil press. Close to, he looks less hungry and more tired. Mum's star is on the left-hand tap.</description>
      <description>An iron press as big as a house, with two bolts for eyes and a slab for a jaw. Under the jaw are two taps, just alike.</description>
      <on verb="use" item="can" if="counted">
        <say>I reach under the jaw and turn the tap with the star. Gold oil, thick and slow.</say>
        <remove object="can"/>
        <set flag="got_oil"/>
        <gain object="oil"/>
        <say>I dab a little on his big screw. The groan goes up at the end, like a question.</say>
        <say by="player">Now to get this back to Pa.</say>
      </on>
      <on verb="use" item="can"><say by="player">Two taps, and I don't know which. I'd better talk to the mole.</say></on>
      <on verb="use open" if="got_oil"><say by="player">I've got all I can carry, thank you.</say></on>
      <on verb="use open">
        <say by="player">If I turn a tap, I should use the oil can on him, or it goes on my feet.</say>
      </on>
      <on verb="talk">
        <say by="player">Good afternoon.</say>
        <say by="press">GRRRRNNNNNNK.</say>
        <say by="player">Yes, it has been.</say>
      </on>
      <on verb="take"><say by="player">I think he's what the mill is standing on.</say></on>
      <on verb="use" item="glowjar"><say by="lucia">I have been crushed by the press before, child. Never again.</say></on>
      <on verb="give use" item="*"><say by="player">It would come back flat.</say></on>
    </object>

    <object name="chalk" label="chalk marks" aliases="marks, drawing, teapot, wall" click="look">
      <position x="24" y="6"/>
      <size x="24" y="14"/>
      <description>Dots joined up into a teapot. It's signed VESPER, AGE 8. Mum's name. She did her S backwards.</description>
      <on verb="use take"><say>I put my finger on the spout. She had to stretch to reach it. So do I.</say></on>
      <on verb="talk"><say by="player">You never told me you'd been eight.</say></on>
      <on verb="use" item="*"><say by="player">I'm not risking a smudge.</say></on>
    </object>

    <object name="loam" label="Mr Loam" aliases="mole, miller" image="files/art/loam.txt">
      <position x="44" y="34"/>
      <description>A mole in an apron. He wears dark glasses, in case of surprises.</description>
      <on verb="talk"><talk dialogue="loam"/></on>
      <on verb="give use" item="can"><say by="loam">It's self-service. Old Grumble's the one to see.</say></on>
      <on verb="give use" item="glowjar">
        <say by="loam">Not so close! I can see my own nose. So that's what it's like.</say>
      </on>
      <on verb="give use" item="*"><say by="loam">Feels lovely. You keep it.</say></on>
      <on verb="take use"><say>He's like warm velvet. He says everybody does that.</say></on>
    </object>
  </objects>
</scene>
