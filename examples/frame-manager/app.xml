<application name="switchboard" manager="frames">
  <include file="line.xml"/>
</application>
