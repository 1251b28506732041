<!-- The same line under the built-in manager, to compare with. -->
<application name="switchboard">
  <include file="line.xml"/>
</application>
