"""Importing pictures and their boxes from COCO's format for object detection."""
