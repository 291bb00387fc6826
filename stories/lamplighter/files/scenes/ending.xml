<scene time="day" type="cut-scene" version="1" title="The stars">
  <slides>
    <slide>
      <text content="Oh."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide>
      <text content="Hundreds. Thousands. They go right down to the ground. They were there all the time, behind Number Nine."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide>
      <text content="&quot;There's the Teapot,&quot; says Pa. &quot;She made that one up. The proper books call it something else, and they're wrong.&quot;"
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide if="star1 and star2 and star3">
      <text content="The lid, the handle and the spout are the brightest of all. I know those three. I fetched them myself."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide if="(star1 or star2 or star3) and not (star1 and star2 and star3)">
      <text content="I'm sure I've held part of it, in a dream. I'll go back for the rest. There are plenty of nights."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide if="not star1 and not star2 and not star3">
      <text content="Three nights those stars waited for me, and I never fetched one. They don't seem to have taken it personally."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
    </slide>
    <slide>
      <text content="Below us, Duskwick has seen the lamp. One window lights, then another. Somebody is cheering. It sounds like a toad."
            background="files/art/village-lit.txt"
            description="The Last Lamp blazes on its hill, and every window in the village below is alight."
            typewriter="true"/>
    </slide>
    <slide>
      <text content="We still light Number Nine, most nights. But when it's clear, I ask Pa to leave it, and we take the aniseed up the hill."
            background="files/art/village-lit.txt"
            description="The Last Lamp blazes on its hill, and every window in the village below is alight."
            typewriter="true"/>
    </slide>
    <slide>
      <text content="I am Tansy Teasel, the lamplighter's daughter. I am eight, and I am a bit afraid of the dark."
            background="files/art/stars.txt"
            description="Tansy and Pa sit on the grass, noses up, under a huge starry sky. The brightest stars make a teapot."
            typewriter="true"/>
      <end outcome="win">But you should see what it keeps in there.</end>
    </slide>
  </slides>
</scene>
