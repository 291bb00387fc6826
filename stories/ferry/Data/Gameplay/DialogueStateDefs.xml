<DialogueStateDefinitions>

  <DialogueStateDefinition stateName="Gull_hello" introText="Harbour security. State your business and your snacks.">
    <Choice text="I need the key to the pier." targetState="Gull_key"/>
    <Choice text="Are you really harbour security?" targetState="Gull_job"/>
    <Choice text="Nothing to declare."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Gull_job" introText="I have a key and I shout at people. What else is there?">
    <Choice text="About that key." targetState="Gull_key"/>
    <Choice text="Keep up the good work."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Gull_key" introText="I cannot be bribed. Least of all with a currant bun, from the tearoom, just there."/>

  <DialogueStateDefinition stateName="Baker_hello" introText="We're closing, pet. We've been closing since lunch.">
    <Choice text="Could I have a bun?" targetState="Baker_price"/>
    <Choice text="Whose is the kipper?" targetState="Baker_kipper"/>
    <Choice text="Good night, Mrs Crumb."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Baker_kipper" introText="A man ordered it on Tuesday and then went to sea. Help yourself.">
    <Choice text="Could I have a bun?" targetState="Baker_price"/>
    <Choice text="Poor kipper."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Baker_price" introText="The till's shut. It'll cost you one kind word about my baking.">
    <Choice text="Your buns are very sturdy." targetState="Baker_sturdy"/>
    <Choice text="They smell like Saturday morning." targetState="Baker_bun"/>
    <Choice text="It's only for a gull." targetState="Baker_gull"/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Baker_sturdy" introText="So said the man who mended the sea wall with them. Try again.">
    <Choice text="And the wall has never looked tastier." targetState="Baker_bun"/>
    <Choice text="I'll go away and think."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Baker_gull" introText="That gull has eaten from every bin on this coast.">
    <Choice text="And he asked for you by name." targetState="Baker_bun"/>
    <Choice text="I'll go away and think."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Baker_bun" introText="Oh, get along with you. One bun. Don't drop it on your foot.">
    <Item name="Bun"/>
  </DialogueStateDefinition>

  <DialogueStateDefinition stateName="Heron_hello" introText="Ticket office. Is somebody there, or is that the hatstand?">
    <Choice text="One to Little Tuppence, please." targetState="Heron_ticket"/>
    <Choice text="It's the hatstand." targetState="Heron_hatstand"/>
    <Choice text="Tiptoe away."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Heron_hatstand" introText="Evening, Gerald. You're chatty tonight.">
    <Choice text="Gerald would like a ticket." targetState="Heron_ticket"/>
    <Choice text="Stand very still."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Heron_ticket" introText="Not without my spectacles. I have just sent a vicar to Norway.">
    <Choice text="Where did you last have them?" targetState="Heron_where"/>
    <Choice text="I'll keep an eye out."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Heron_where" introText="On the pier. I took them off to wipe them, and handed them to a stout, damp gentleman."/>

  <DialogueStateDefinition stateName="Seal_hello" introText="Did you know that the world has edges? I found out today.">
    <Choice text="The heron needs those spectacles." targetState="Seal_trade"/>
    <Choice text="What else have you learned?" targetState="Seal_learned"/>
    <Choice text="Enjoy the view."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Seal_learned" introText="That my oldest friend is a buoy. It explains a great deal.">
    <Choice text="Perhaps give the spectacles back?" targetState="Seal_trade"/>
    <Choice text="I'm so sorry."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Seal_trade" introText="Only for a greater wonder. They say that in the tearoom there is a fish called a kipper."/>

  <DialogueStateDefinition stateName="Captain_hello" introText="Last ferry to Little Tuppence! We sail at sunset. Tickets, please.">
    <Choice text="I haven't got a ticket." targetState="Captain_ticket"/>
    <Choice text="How long until sunset?" targetState="Captain_sunset"/>
    <Choice text="Don't go without me!"/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Captain_sunset" introText="It's sunset when I say so. I know your gran, and I'm not landing without you.">
    <Choice text="Only I have no ticket." targetState="Captain_ticket"/>
    <Choice text="Very wise."/>
  </DialogueStateDefinition>
  <DialogueStateDefinition stateName="Captain_ticket" introText="Then what would I punch? It's the only part I enjoy. See the heron in the tearoom."/>

</DialogueStateDefinitions>
