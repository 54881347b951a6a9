<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-plumbline-project">
    <comment>Plumbline project</comment>
    <comment xml:lang="zh_CN">Plumbline 项目</comment>
    <sub-class-of type="application/x-hdf"/>
    <icon name="plumbline"/>
    <glob pattern="*.plumb"/>
  </mime-type>
</mime-info>
