<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.outrider.Outrider</id>
  <name>Outrider</name>
  <summary>Wilderness encounters for referees of old-school games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      The party is crossing wild country. One click gives the referee a whole encounter: who, how many, hit points,
      distance, surprise, reaction, and a line to read aloud.
    </p>
    <ul>
      <li>Journeys on a hex map, with weather and getting lost</li>
      <li>Battle conditions, caravans, patrols and strongholds</li>
      <li>Your own tables: typed, pasted from a book, or imported</li>
      <li>A log that saves itself, and exports for you or for the players</li>
    </ul>
  </description>
  <launchable type="desktop-id">org.outrider.Outrider.desktop</launchable>
  <provides>
    <binary>outrider</binary>
    <binary>outrider-cli</binary>
    <mediatype>application/x-outrider-campaign</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.2" date="2027-01-04"/>
    <release version="0.2.1" date="2027-01-04"/>
    <release version="0.2.0" date="2027-01-02"/>
  </releases>
</component>
