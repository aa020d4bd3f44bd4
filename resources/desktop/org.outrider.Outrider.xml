<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-outrider-campaign">
    <comment>Outrider campaign</comment>
    <comment xml:lang="de">Outrider-Kampagne</comment>
    <comment xml:lang="fr">Campagne Outrider</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.outrider.Outrider"/>
    <glob pattern="*.outrider"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="OTRD"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
