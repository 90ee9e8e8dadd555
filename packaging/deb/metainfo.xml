<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.explo_ducks.arcade</id>
  <name>Explo-Ducks</name>
  <summary>A retro couch arcade for up to eight players</summary>
  <summary xml:lang="hr">Retro arkada za najviše osam igrača</summary>
  <summary xml:lang="hu">Retró játékterem legfeljebb nyolc játékosnak</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Explo-Ducks developers</developer_name>
  <description>
    <p>
      Up to eight ducks lay bombs in a maze, and the last one alive wins. Play on one keyboard, on
      gamepads or on phones, against bots, or with friends far away who join by a short code.
    </p>
    <p>
      The arcade also has a turn-based battle, a potion-mixing game and a quiz, and keeps one score
      over all four for the whole evening.
    </p>
  </description>
  <launchable type="desktop-id">explo-ducks.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <provides>
    <binary>explo-ducks</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">moderate</content_attribute>
    <content_attribute id="violence-fantasy">moderate</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
