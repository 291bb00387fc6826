<dialogues>
  <dialogue name="lucia">
    <node name="hello">
      <if test="met_lucia">
        <say by="lucia">You again. Is my carriage outside?</say>
        <jump to="topics"/>
      </if>
      <say by="lucia">No autographs. Oh, very well. No? Then what is it?</say>
      <choice text="I need a light for the cellar." to="terms">
        <say by="lucia">A LIGHT. She calls me a light. I am a luminary.</say>
      </choice>
      <choice text="Aren't you the famous Dame Lucia?" to="terms">
        <say by="lucia">I try to hide it, but it shows through.</say>
        <say by="player">There's a part for you in the cellar. It's the only bright one.</say>
      </choice>
      <choice text="Did you know your bottom's on?" to="terms">
        <say by="lucia">It is never off, child. That is what we call professionalism.</say>
        <say by="player">Could you bring it to the cellar?</say>
      </choice>
    </node>

    <node name="terms">
      <set flag="met_lucia"/>
      <say by="lucia">Underground theatre. Hm. It might be thought daring.</say>
      <say by="lucia">I shall need a glass carriage, upholstered in green. Show it to me, and I may step in.</say>
      <jump to="topics"/>
    </node>

    <node name="topics">
      <choice text="What was it you needed?" to="topics">
        <say by="lucia">Glass all round, with a lid. Something soft and green inside. Must I do the shopping as well?</say>
      </choice>
      <choice text="Don't you mind the dark?" to="topics">
        <say by="lucia">Mind it? Child, by day I am a beige grub.</say>
        <say by="lucia">The dark is the only one who has ever brought out the best in me.</say>
      </choice>
      <choice text="Do you ever get stage fright?" to="topics">
        <say by="lucia">Every night for forty years.</say>
        <say by="player">What do you do?</say>
        <say by="lucia">I go on, dear. It's the same as not having it, from the front.</say>
      </choice>
      <choice text="I'll see to your carriage."/>
    </node>
  </dialogue>

  <dialogue name="loam">
    <node name="hello">
      <if test="counted">
        <say by="loam">Still here? It grows on you. So does most things, down here.</say>
        <jump to="topics"/>
      </if>
      <if test="told_to_count">
        <say by="loam">Ready? Lady under the scarf, and count twenty. That'll show you the tap.</say>
        <jump to="ready"/>
      </if>
      <say by="loam">Ooh, that's bright. Is that Barnaby's girl? You're breathing like a kettle.</say>
      <choice text="I'm fine. I've come for some oil." to="tap"><say by="loam">Course you are.</say></choice>
      <choice text="What is that THING?" to="tap">
        <say by="loam">Old Grumble? He's only the press. Squeezes seeds. You'd groan.</say>
      </choice>
      <choice text="How can you live down here?" to="tap">
        <say by="loam">How can you live up there? No ceiling. Anything could drop on you.</say>
      </choice>
    </node>

    <node name="tap">
      <say by="loam">Oil's from the tap on Old Grumble. Only there's two taps, and the other's the pond.</say>
      <say by="loam">Your mum dabbed the right one with star paint. You'll not see it with that lady blazing away.</say>
      <say by="loam">Put her under your scarf, stand still, and count twenty. Eyes are slow walkers. You have to let them catch up.</say>
      <set flag="told_to_count"/>
      <jump to="ready"/>
    </node>

    <node name="ready">
      <choice text="Cover the jar and count." to="five"><say by="lucia">A blackout! How modern.</say></choice>
      <choice text="I can't. Not yet.">
        <say by="loam">No hurry. Talk to me when you're ready. It'll keep dark.</say>
      </choice>
    </node>

    <node name="five">
      <set object="blackout" state="black"/>
      <say>Black. It's on my face. It's in my ears. One. Two. Three. Four. Five.</say>
      <choice text="Keep counting." to="twelve"/>
      <choice text="Mr Loam? Are you still there?" to="twelve">
        <say by="loam">Right here. So's the floor. Nothing's moved but your heart.</say>
      </choice>
      <choice text="Uncover the jar!" to="again"/>
    </node>

    <node name="again">
      <set object="blackout" state="off"/>
      <say>Green light. Barrels. My own feet. Nobody laughs.</say>
      <say by="loam">Five's good. Your mum only got to three, her first go.</say>
      <choice text="Mum was scared? Let me try again." to="five">
        <say by="loam">Stiff as a brush. Why d'you think she took such an interest?</say>
      </choice>
      <choice text="I need a minute."><say by="loam">Take two. Then come and talk to me.</say></choice>
    </node>

    <node name="twelve">
      <set object="blackout" state="grey"/>
      <say>Eleven. Twelve. There's a grey patch where the stairs are. Fifteen. That lump is Mr Loam.</say>
      <choice text="Eighteen. Nineteen. Twenty." to="twenty"/>
    </node>

    <node name="twenty">
      <set object="blackout" state="star"/>
      <set flag="counted"/>
      <say>And there it is, on the left-hand tap. A tiny painted star, shining all by itself.</say>
      <say>It's been shining down here the whole time, whether anyone looked or not.</say>
      <say by="lucia">May I come out? I felt I was very moving.</say>
      <choice text="Uncover the jar.">
        <set object="blackout" state="off"/>
        <say by="loam">There you are. Now you know where to hold your can.</say>
      </choice>
    </node>

    <node name="topics">
      <choice text="Why did Mum come down here?" to="topics">
        <say by="loam">Practice. She'd sit on that barrel and get her eyes in, then go up the hill and look at the sky.</say>
        <say by="loam">Started when she was about your size. Terrified, she was.</say>
      </choice>
      <choice text="Are you afraid of anything?" to="topics">
        <say by="loam">Tuesdays. I go up for the shopping. All that light, poking at you.</say>
        <say by="loam">I count twenty, same as you.</say>
      </choice>
      <choice text="Why does Old Grumble groan?" to="topics">
        <say by="loam">Wants oiling. Forty barrels he's made, and nobody's ever offered him a drop.</say>
      </choice>
      <choice text="Goodbye, Mr Loam."><say by="loam">Be seeing you. Figure of speech.</say></choice>
    </node>
  </dialogue>
</dialogues>
