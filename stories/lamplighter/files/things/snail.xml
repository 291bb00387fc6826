<objects>
  <object name="postman" label="Postman Dawdle" aliases="snail, post, mr dawdle" image="files/art/snail.txt">
    <!-- He crosses the lane in three days, and delivers on the third night. -->
    <place scene="lane" x="74" y="58" if="day = 1"/>
    <place scene="lane" x="36" y="59" if="day = 2"/>
    <place scene="lane" x="0" y="56"/>
    <description if="day = 1">A snail in a postman's cap, with one letter. He has been coming down our lane since August.</description>
    <description if="day = 2">He has passed the drain. There is talk of a record.</description>
    <description>He has reached our doorstep, and is gathering himself for the door.</description>
    <on verb="talk"><talk dialogue="postman"/></on>
    <on verb="take"><say by="postman">No lifts, miss. It would count as airmail.</say></on>
    <on verb="use"><say by="postman">Don't push. I'm in a rhythm.</say></on>
    <on verb="open"><say by="postman">That's my house, miss. Knock.</say></on>
    <on verb="give use" item="sweet_speed">
      <say by="postman">I had one of those once. I saw two villages in one year. Never again.</say>
    </on>
    <on verb="give use" item="*">
      <say by="postman">Pop it in the box on the hill, miss. Next collection's in spring.</say>
    </on>
  </object>
</objects>
